"""The fixed facts of Brisavento, an invented town. Positions are metres east and north of its main square."""

# ruff: noqa: E501
# fmt: off

CENTRE = (-4.62, 41.93)

# id: name, population, outline
DISTRICTS = {
    "old-town": ("Old Town", 5200, [(-420, -330), (380, -380), (460, 300), (-60, 420), (-480, 260)]),
    "northfield": ("Northfield", 7400, [(-480, 260), (-60, 420), (460, 300), (820, 900), (100, 1250), (-760, 980)]),
    "riverside": ("Riverside", 6100, [(-1350, -520), (-700, -850), (-420, -330), (-480, 260), (-760, 980), (-1300, 450)]),
    "foundry": ("Foundry", 1800, [(380, -380), (900, -800), (1500, -420), (1420, 480), (820, 900), (460, 300)]),
}

# id: name, category, district, street and number, year built, storeys, kWh a year, position, width and depth
BUILDINGS = {
    "town-hall": ("Town Hall", "civic", "old-town", "Plaza Mayor 1", 1868, 3, 184000, (0, 70), (90, 50)),
    "library": ("Biblioteca del Álamo", "library", "old-town", "Calle del Álamo 4", 1931, 2, 96000, (-220, 130), (70, 50)),
    "market": ("Covered Market", "retail", "old-town", "Plaza Mayor 9", 1904, 1, 142000, (150, -120), (110, 60)),
    "museum": ("Museum of Clocks", "museum", "old-town", "Calle del Reloj 12", 1792, 2, 71000, (-190, -190), (60, 60)),
    "cafe": ("Café Almíbar", "retail", "old-town", "Calle del Reloj 3", 1956, 1, 23000, (270, 160), (40, 30)),
    "north-school": ("Northfield School", "school", "northfield", "Avenida del Páramo 20", 1978, 2, 158000, (-300, 700), (130, 60)),
    "hospital": ("Brisavento Hospital", "health", "northfield", "Avenida del Páramo 55", 1994, 6, 1260000, (260, 820), (160, 110)),
    "sports-hall": ("Sports Hall", "sport", "northfield", "Camino de la Cigüeña 2", 2009, 1, 211000, (-40, 1030), (100, 70)),
    "station": ("Estación Norte", "transport", "northfield", "Paseo del Tren 1", 1887, 2, 118000, (330, 500), (140, 36)),
    "river-school": ("Riverside School", "school", "riverside", "Paseo de la Ribera 31", 2016, 3, 87000, (-880, 300), (110, 60)),
    "clinic": ("Riverside Clinic", "health", "riverside", "Paseo de la Ribera 8", 2003, 2, 134000, (-760, -120), (70, 50)),
    "pool": ("Municipal Pool", "sport", "riverside", "Calle del Molino 17", 1985, 1, 472000, (-1060, -330), (100, 60)),
    "mill": ("Mühlenhof Arts Centre", "museum", "riverside", "Calle del Molino 2", 1841, 4, 64000, (-700, -540), (50, 50)),
    "depot": ("Bus Depot", "transport", "foundry", "Calle del Yunque 40", 1999, 1, 305000, (1080, -380), (170, 90)),
    "innovation-hub": ("Innovation Hub", "office", "foundry", "Calle del Crisol 6", 2021, 5, 149000, (760, 220), (80, 80)),
    "recycling-plant": ("Recycling Plant", "industrial", "foundry", "Calle del Yunque 72", 2012, 1, 688000, (1210, 180), (150, 120)),
}

# building: the name, use, floor and capacity of each room
ROOMS = {
    "town-hall": [("Council Chamber", "meeting", 1, 80), ("Registry", "office", 0, 12), ("Planning Office", "office", 2, 9),
                  ("Salón Azul", "meeting", 1, 24), ("Archive", "storage", -1, 2)],
    "library": [("Reading Room", "study", 0, 60), ("Story Corner", "study", 0, 25), ("Map Room", "study", 1, 14),
                ("Book Store", "storage", -1, 3)],
    "north-school": [("Classroom N1", "classroom", 0, 28), ("Classroom N2", "classroom", 0, 28), ("Classroom N3", "classroom", 1, 30),
                     ("Science Lab", "lab", 1, 22), ("Assembly Hall", "hall", 0, 240), ("Staff Room", "office", 1, 16)],
    "river-school": [("Classroom R1", "classroom", 0, 26), ("Classroom R2", "classroom", 1, 26), ("Music Room", "classroom", 2, 20),
                     ("Dining Hall", "hall", 0, 150)],
    "hospital": [("Waiting Room", "hall", 0, 70), ("Ward A", "ward", 2, 18), ("Ward B", "ward", 3, 18),
                 ("Pathology Lab", "lab", 1, 8), ("Pharmacy Store", "storage", -1, 4), ("Seminar Room", "meeting", 5, 35)],
    "innovation-hub": [("Open Office", "office", 2, 64), ("Prototype Lab", "lab", 0, 15), ("Server Room", "storage", -1, 2),
                       ("Board Room", "meeting", 4, 12), ("Auditorium", "hall", 0, 180)],
    "museum": [("Great Gallery", "hall", 0, 120), ("Workshop", "lab", 1, 6)],
    "clinic": [("Reception", "hall", 0, 30), ("Surgery", "ward", 1, 5)],
}

# name, district, position, NO2 and PM2.5 now
AIR_SENSORS = [
    ("Plaza Mayor", "old-town", (20, -10), 34, 12.4),
    ("Puerta del Reloj", "old-town", (-330, -260), 41, 14.1),
    ("School Gate", "northfield", (-270, 620), 27, 9.8),
    ("Hospital Approach", "northfield", (170, 700), 31, 10.6),
    ("Station Forecourt", "northfield", (300, 430), 58, 19.3),
    ("Ribera Park", "riverside", (-1080, 120), 12, 5.2),
    ("Mill Bridge", "riverside", (-820, -600), 22, 8.7),
    ("Ring Road", "foundry", (880, -560), 73, 24.9),
    ("Foundry Gate", "foundry", (1120, 30), 49, 31.5),
    ("Crisol Corner", "foundry", (680, 420), 38, 15.8),
]

# id: name, district, position, spaces, free now, euros an hour
CAR_PARKS = {
    "market": ("Market Car Park", "old-town", (230, -240), 120, 7, 1.8),
    "plaza": ("Plaza Underground", "old-town", (-90, -40), 210, 0, 2.4),
    "hospital": ("Hospital Car Park", "northfield", (450, 880), 340, 96, 1.2),
    "station": ("Station Park and Ride", "northfield", (130, 520), 260, 143, 0.5),
    "pool": ("Pool Car Park", "riverside", (-1150, -220), 80, 52, 0),
    "foundry": ("Foundry Yard", "foundry", (820, -60), 150, 118, 0),
}

# id: name, minutes between buses, path
ROUTES = {
    "1": ("Line 1 Riverside to Foundry", 12, [(-1150, -420), (-840, -220), (-400, -60), (0, -40), (420, -20), (800, -200), (1060, -300)]),
    "2": ("Line 2 Mill to Hospital", 20, [(-760, -620), (-340, -290), (-60, -90), (110, 200), (220, 450), (120, 720), (60, 1000)]),
}
