worker: python -m durak_bot run
