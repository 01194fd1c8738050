// 틀린 풀이: it adds the two gaps to one enemy, and does not take the larger.
import java.util.Scanner;

public class Main {
    public static void main(String[] arguments) {
        Scanner 입력 = new Scanner(System.in);
        int n = 입력.nextInt(), bishop = 0, enemy = -1;
        for (int i = 0; i < n * n; i++) {
            int cell = 입력.nextInt();
            if (cell == 2) bishop = i;
            if (cell == 1) enemy = i;
        }
        int gaps = Math.abs(bishop / n - enemy / n) + Math.abs(bishop % n - enemy % n);
        System.out.println("Undertaker\n" + (enemy < 0 ? 0 : gaps));
    }
}
