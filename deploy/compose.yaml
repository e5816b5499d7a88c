# Once:   echo BRAWL_PUBLIC_HOST=brawl.example.org >deploy/.env
# Start:  docker compose -f deploy/compose.yaml up -d --build
# Invite: docker compose -f deploy/compose.yaml exec brawl brawl-server invite
name: interstellar-brawl

services:
  brawl:
    image: brawl-server
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      # Without it the invite would name the container's own address, which no friend can reach.
      - BRAWL_PUBLIC_HOST=${BRAWL_PUBLIC_HOST:?put the name or address that friends use in deploy/.env}
      # A folder in the volume, such as a restored backup.
      - BRAWL_DATA=/data/${BRAWL_FOLDER:-}
      - BRAWL_PORT=${BRAWL_PORT:-7717}
      - BRAWL_WEBHOOK=${BRAWL_WEBHOOK:-}
      - BRAWL_WEBHOOK_FORMAT=${BRAWL_WEBHOOK_FORMAT:-discord}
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
