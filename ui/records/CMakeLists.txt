carrel_module(USES models_items ui_kit)
