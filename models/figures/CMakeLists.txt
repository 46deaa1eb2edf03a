carrel_module(USES models_base Qt6::Gui Qt6::Svg)
