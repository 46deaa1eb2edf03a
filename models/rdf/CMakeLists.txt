carrel_module(USES models_base PkgConfig::serd PkgConfig::raptor PkgConfig::archive ZLIB::ZLIB)
