carrel_module(USES ui_kit models_items models_curation)
