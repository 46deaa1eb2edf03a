carrel_module(USES ui_window Qt6::Test)
