carrel_module(USES models_citing models_items ui_kit ui_records)
