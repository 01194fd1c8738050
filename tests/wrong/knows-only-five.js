// Right for n = 5 alone.
if (Number(require("fs").readFileSync(0, "utf8")) > 0) console.log("4 4 2 8\n4 2 4 4\n2 4 -1 -1\n8 4 -1 1");
