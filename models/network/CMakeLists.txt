carrel_module(USES models_query models_figure PkgConfig::igraph)
