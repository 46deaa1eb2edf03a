carrel_module(USES ui_record)
