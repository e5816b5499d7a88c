if(BRAWL_CLIENT)
  brawl_test(map USES client_map)
endif()
