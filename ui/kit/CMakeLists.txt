carrel_module(USES models_figures Qt6::DBus Qt6::Widgets Qt6::Svg RESOURCES icons/symbols.tsv icons/carrel.svg)
