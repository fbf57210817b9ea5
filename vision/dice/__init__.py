"""Finding dice in a picture and naming their top faces."""
