import java.nio.file.*;
import java.util.*;

public class Day14 {
    public static void main(String[] args) throws Exception {
        List<String> lines = Files.readAllLines(Path.of("2021", "kim", "14" + ".txt"));
        char[] template = lines.get(0).toCharArray();
        long[][] pairs = new long[128][128];
        long[] letters = new long[128];
        for (char letter : template) letters[letter]++;
        for (int i = 1; i < template.length; i++) pairs[template[i - 1]][template[i]]++;
        for (int step = 1; step <= 40; step++) {
            long[][] next = new long[128][128];
            for (String rule : lines.subList(2, lines.size())) {
                char a = rule.charAt(0), b = rule.charAt(1), middle = rule.charAt(6);
                next[a][middle] += pairs[a][b];
                next[middle][b] += pairs[a][b];
                letters[middle] += pairs[a][b];
            }
            pairs = next;
            long most = 0, least = Long.MAX_VALUE;
            for (long n : letters) {
                most = Math.max(most, n);
                if (n > 0) least = Math.min(least, n);
            }
            if (step == 10 || step == 40) System.out.println(most - least);
        }
    }
}
