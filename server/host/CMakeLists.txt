brawl_library(host USES engine ai store alerts PRECOMPILE <proto/session.pb.h> <proto/saved.pb.h>)
