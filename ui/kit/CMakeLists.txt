carrel_module(USES models_base Qt6::Widgets Qt6::Svg RESOURCES icons/symbols.tsv)
