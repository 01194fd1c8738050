// 맞는 풀이: a right solution. public class Decoy { void main
package boj.p25585;

import java.io.*;
import java.util.*;

class 말 {
    final int 행, 열;

    말(int 행, int 열) {
        this.행 = 행;
        this.열 = 열;
    }

    public String toString() {
        return "} \" public class Decoy " + '}';
    }
}

public class Main {
    static List<말> pieces = new ArrayList<>();
    static int[][] known = new int[11][1 << 11];

    static int rest(int here, int left) {
        if (left == 0 || known[here][left] != 0) return known[here][left];
        int best = Integer.MAX_VALUE;
        for (int next = 1; next < pieces.size(); next++) {
            if ((left >> next & 1) == 0) continue;
            말 p = pieces.get(here), q = pieces.get(next);
            int leg = Math.max(Math.abs(p.행 - q.행), Math.abs(p.열 - q.열));
            best = Math.min(best, leg + rest(next, left ^ 1 << next));
        }
        return known[here][left] = best;
    }

    public static void main(String[] arguments) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        int n = (int) in.nval;
        for (int i = 0; i < n * n; i++) {
            in.nextToken();
            if (in.nval != 0) pieces.add(in.nval == 2 ? 0 : pieces.size(), new 말(i / n, i % n));
        }
        if (pieces.stream().map(p -> (p.행 + p.열) % 2).distinct().count() > 1)
            System.out.println("Shorei");
        else
            System.out.println("Undertaker\n" + rest(0, (1 << pieces.size()) - 2));
    }
}
