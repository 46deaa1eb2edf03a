carrel_module(USES models_suggest ui_curation)
