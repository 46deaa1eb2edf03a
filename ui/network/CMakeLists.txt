carrel_module(USES models_network models_items ui_kit)
