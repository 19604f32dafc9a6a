services:
  tumbleword:
    build: .
    env_file: .env
    environment:
      # On the volume, whatever .env says.
      DATABASE_PATH: /var/lib/tumbleword/tumbleword.db
    volumes:
      - data:/var/lib/tumbleword
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  data:
