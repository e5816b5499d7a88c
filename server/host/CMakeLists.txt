brawl_library(host USES engine ai challenge_games store alerts PRECOMPILE <proto/session.pb.h> <proto/saved.pb.h>)
