engines:
  calculator:
    command: ./calculator
    protocol: worker
