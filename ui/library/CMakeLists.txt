carrel_module(USES ui_catalog)
