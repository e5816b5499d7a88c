brawl_library(lan USES wire)
