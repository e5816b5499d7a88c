brawl_library(alerts USES game PkgConfig::httplib nlohmann_json::nlohmann_json Threads::Threads)
set_source_files_properties(http_post.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
