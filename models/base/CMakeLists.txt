carrel_module(USES Qt6::Core Threads::Threads ICU::uc ICU::i18n tsl::robin_map PkgConfig::xxhash)
