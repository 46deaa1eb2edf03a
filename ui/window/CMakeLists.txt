carrel_module(USES ui_kit ui_search ui_sidebar ui_tables ui_details)
