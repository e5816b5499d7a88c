brawl_test(control USES client_control engine ai)
