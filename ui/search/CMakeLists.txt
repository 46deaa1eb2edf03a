carrel_module(USES ui_library)
