"""Régin's filter for all-different on networkx, as a stand-in for csp/all_different.py."""

import networkx as nx

from csp_aoc.csp.all_different import AllDifferent
from csp_aoc.csp.propagators import WipeoutError, bits_of


class OnNetworkx(AllDifferent):
    def revise(self, domains, changed):
        graph = nx.Graph((~x, value) for x in self.scope for value in bits_of(domains[x]))
        variables = [~x for x in self.scope]
        mate = nx.bipartite.hopcroft_karp_matching(graph, variables)
        if len(mate) < 2 * len(variables):
            raise WipeoutError(*self.scope)
        arrows = nx.DiGraph((mate[x], value) for x in variables for value in graph[x])
        # A free value can be taken by anyone, which closes a cycle through it.
        arrows.add_edges_from([(value, 0) for value in arrows if value not in mate])
        arrows.add_edges_from((0, mate[x]) for x in variables)
        component = {v: own for own in nx.strongly_connected_components(arrows) for v in own}
        narrowed = 0
        for x in self.scope:
            kept = domains[x] & sum(component[mate[~x]])
            narrowed |= (kept != domains[x]) << x
            domains[x] = kept
        return narrowed
