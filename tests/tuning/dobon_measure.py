from games.training.dobon.measure import main

if __name__ == "__main__":
    main()
