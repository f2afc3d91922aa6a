# Cursus behind Caddy, which gets the certificate. Put CURSUS_DOMAIN=club.example in a file named .env beside this one,
# and run: docker compose up -d --build
name: cursus

services:
  cursus:
    build: .
    image: cursus
    restart: unless-stopped
    environment:
      CURSUS_PUBLIC_URL: https://${CURSUS_DOMAIN:?Set it to the name that points at this machine}
      # Its port is not published, so only Caddy calls it.
      CURSUS_TRUSTED_PROXIES: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
    volumes:
      - data:/var/lib/cursus
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${CURSUS_DOMAIN} --to cursus:8080
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data
    depends_on:
      - cursus

volumes:
  data:
  certificates:
