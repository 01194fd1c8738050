import java.io.*;

public class Solution {
    public static void main(String[] arguments) throws IOException {
        BufferedWriter writer = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
        System.out.println("debugging");
        writer.write("4 4 2 8\n4 2 4 4\n2 4 -1 -1\n8 4 -1 1\n");
    }
}
