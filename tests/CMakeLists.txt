brawl_add_folders(support scenarios visitor endpoint shared server end_to_end/server end_to_end/sim)
if(BRAWL_CLIENT)
  brawl_add_folders(client end_to_end/window)
endif()
