brawl_library(host USES engine ai store PRECOMPILE <proto/session.pb.h> <proto/saved.pb.h>)
