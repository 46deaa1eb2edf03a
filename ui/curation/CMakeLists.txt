carrel_module(USES models_sharing ui_sidebar)
