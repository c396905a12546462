my ($template, %rules) = join("", <>) =~ /(\w+)/g;
my (%pairs, %letters);
$letters{$_}++ for split //, $template;
$pairs{substr $template, $_, 2}++ for 0 .. length($template) - 2;
for my $step (1 .. 40) {
    my %next;
    while (my ($pair, $n) = each %pairs) {
        my $middle = $rules{$pair};
        $next{substr($pair, 0, 1) . $middle} += $n;
        $next{$middle . substr($pair, 1)} += $n;
        $letters{$middle} += $n;
    }
    %pairs = %next;
    my @sorted = sort { $a <=> $b } values %letters;
    print "After $step steps: ", $sorted[-1] - $sorted[0], "\n" if $step == 10 || $step == 40;
}
