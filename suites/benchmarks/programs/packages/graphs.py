"""NetworkX, measuring a grid."""

import networkx

graph = networkx.grid_2d_graph(20, 20)
print(round(max(networkx.betweenness_centrality(graph).values()), 6), networkx.diameter(graph))
