carrel_module(USES ui_kit models_fetch models_items)
