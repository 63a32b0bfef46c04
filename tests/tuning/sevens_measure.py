from games.training.sevens.measure import main

if __name__ == "__main__":
    main()
