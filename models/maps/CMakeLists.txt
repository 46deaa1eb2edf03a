carrel_module(USES models_search models_figures PkgConfig::igraph)
