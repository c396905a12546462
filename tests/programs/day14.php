<?php
$lines = file(__DIR__ . "/14.txt", FILE_IGNORE_NEW_LINES | FILE_SKIP_EMPTY_LINES);
$template = array_shift($lines);
foreach ($lines as $line) $rules[substr($line, 0, 2)] = $line[6];
$letters = array_count_values(str_split($template));
for ($i = 0; $i + 1 < strlen($template); $i++) @$pairs[substr($template, $i, 2)]++;
for ($step = 1; $step <= 40; $step++) {
    $next = [];
    foreach ($pairs as $pair => $n) {
        @$next[$pair[0] . $rules[$pair]] += $n;
        @$next[$rules[$pair] . $pair[1]] += $n;
        @$letters[$rules[$pair]] += $n;
    }
    $pairs = $next;
    if ($step == 10 || $step == 40) echo max($letters) - min($letters), "\n";
}
