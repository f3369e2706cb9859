# One process on SQLite, behind Caddy. LADDER_HOST and any settings go in .env; see docs/hosting.md.

name: word-ladder

services:
  ladder:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 20s
    env_file: .env
    environment:
      LADDER_PUBLIC_URL: https://${LADDER_HOST:?Put the name of your site in .env}
      LADDER_TRUSTED_PROXIES: &caddy_address 172.30.83.2
    volumes:
      - data:/var/lib/ladder
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      LADDER_HOST: ${LADDER_HOST}
      LADDER_UPSTREAM: ladder:8000
    # IPv4 only: Docker would relay IPv6 to this network, and all those players would share one address.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: *caddy_address

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.83.0/24
          gateway: 172.30.83.1
          ip_range: 172.30.83.128/25 # so that no other container is given Caddy's address

volumes:
  data:
  certificates:
