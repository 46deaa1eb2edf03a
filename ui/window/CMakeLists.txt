carrel_module(USES ui_bibliography ui_catalog ui_import ui_library ui_maps ui_online ui_search ui_trends)
