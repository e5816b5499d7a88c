# Start:  BRAWL_PUBLIC_HOST=brawl.example.org docker compose -f deploy/compose.yaml up -d --build
# Invite: docker compose -f deploy/compose.yaml exec brawl brawl-server invite
name: interstellar-brawl

services:
  brawl:
    image: brawl-server
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      # The name or address that friends use. The container's own address is of no use to them.
      - BRAWL_PUBLIC_HOST
      - BRAWL_PORT=${BRAWL_PORT:-7717}
    ports:
      - "${BRAWL_PORT:-7717}:${BRAWL_PORT:-7717}"
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

volumes:
  data:
