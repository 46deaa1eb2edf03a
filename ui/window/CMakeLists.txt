carrel_module(USES ui_kit ui_search ui_sidebar ui_tables ui_details ui_network ui_trends ui_fetch ui_field
    ui_import ui_citing ui_curation)
