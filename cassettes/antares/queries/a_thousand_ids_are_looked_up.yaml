interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/version
  response:
    body:
      string: '{"detail":"unknown path /version","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '136'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/q/info
  response:
    body:
      string: '{"detail":"unknown path /q/info","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '135'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/q/health
  response:
    body:
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":24334472,"residentBytes":33181696},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '494'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_queries
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:q:hall,urn:q:998,urn:q:997,urn:q:996,urn:q:995,urn:q:994,urn:q:993,urn:q:992,urn:q:991,urn:q:990,urn:q:989,urn:q:988,urn:q:987,urn:q:986,urn:q:985,urn:q:984,urn:q:983,urn:q:982,urn:q:981,urn:q:980,urn:q:979,urn:q:978,urn:q:977,urn:q:976,urn:q:975,urn:q:974,urn:q:973,urn:q:972,urn:q:971,urn:q:970,urn:q:969,urn:q:968,urn:q:967,urn:q:966,urn:q:965,urn:q:964,urn:q:963,urn:q:962,urn:q:961,urn:q:960,urn:q:959,urn:q:958,urn:q:957,urn:q:956,urn:q:955,urn:q:954,urn:q:953,urn:q:952,urn:q:951,urn:q:950,urn:q:949,urn:q:948,urn:q:947,urn:q:946,urn:q:945,urn:q:944,urn:q:943,urn:q:942,urn:q:941,urn:q:940,urn:q:939,urn:q:938,urn:q:937,urn:q:936,urn:q:935,urn:q:934,urn:q:933,urn:q:932,urn:q:931,urn:q:930,urn:q:929,urn:q:928,urn:q:927,urn:q:926,urn:q:925,urn:q:924,urn:q:923,urn:q:922,urn:q:921,urn:q:920,urn:q:919,urn:q:918,urn:q:917,urn:q:916,urn:q:915,urn:q:914,urn:q:913,urn:q:912,urn:q:911,urn:q:910,urn:q:909,urn:q:908,urn:q:907,urn:q:906,urn:q:905,urn:q:904,urn:q:903,urn:q:902,urn:q:901,urn:q:900,urn:q:899,urn:q:898,urn:q:897,urn:q:896,urn:q:895,urn:q:894,urn:q:893,urn:q:892,urn:q:891,urn:q:890,urn:q:889,urn:q:888,urn:q:887,urn:q:886,urn:q:885,urn:q:884,urn:q:883,urn:q:882,urn:q:881,urn:q:880,urn:q:879,urn:q:878,urn:q:877,urn:q:876,urn:q:875,urn:q:874,urn:q:873,urn:q:872,urn:q:871,urn:q:870,urn:q:869,urn:q:868,urn:q:867,urn:q:866,urn:q:865,urn:q:864,urn:q:863,urn:q:862,urn:q:861,urn:q:860,urn:q:859,urn:q:858,urn:q:857,urn:q:856,urn:q:855,urn:q:854,urn:q:853,urn:q:852,urn:q:851,urn:q:850,urn:q:849,urn:q:848,urn:q:847,urn:q:846,urn:q:845,urn:q:844,urn:q:843,urn:q:842,urn:q:841,urn:q:840,urn:q:839,urn:q:838,urn:q:837,urn:q:836,urn:q:835,urn:q:834,urn:q:833,urn:q:832,urn:q:831,urn:q:830,urn:q:829,urn:q:828,urn:q:827,urn:q:826,urn:q:825,urn:q:824,urn:q:823,urn:q:822,urn:q:821,urn:q:820,urn:q:819,urn:q:818,urn:q:817,urn:q:816,urn:q:815,urn:q:814,urn:q:813,urn:q:812,urn:q:811,urn:q:810,urn:q:809,urn:q:808,urn:q:807,urn:q:806,urn:q:805,urn:q:804,urn:q:803,urn:q:802,urn:q:801,urn:q:800,urn:q:799,urn:q:798,urn:q:797,urn:q:796,urn:q:795,urn:q:794,urn:q:793,urn:q:792,urn:q:791,urn:q:790,urn:q:789,urn:q:788,urn:q:787,urn:q:786,urn:q:785,urn:q:784,urn:q:783,urn:q:782,urn:q:781,urn:q:780,urn:q:779,urn:q:778,urn:q:777,urn:q:776,urn:q:775,urn:q:774,urn:q:773,urn:q:772,urn:q:771,urn:q:770,urn:q:769,urn:q:768,urn:q:767,urn:q:766,urn:q:765,urn:q:764,urn:q:763,urn:q:762,urn:q:761,urn:q:760,urn:q:759,urn:q:758,urn:q:757,urn:q:756,urn:q:755,urn:q:754,urn:q:753,urn:q:752,urn:q:751,urn:q:750,urn:q:749,urn:q:748,urn:q:747,urn:q:746,urn:q:745,urn:q:744,urn:q:743,urn:q:742,urn:q:741,urn:q:740,urn:q:739,urn:q:738,urn:q:737,urn:q:736,urn:q:735,urn:q:734,urn:q:733,urn:q:732,urn:q:731,urn:q:730,urn:q:729,urn:q:728,urn:q:727,urn:q:726,urn:q:725,urn:q:724,urn:q:723,urn:q:722,urn:q:721,urn:q:720,urn:q:719,urn:q:718,urn:q:717,urn:q:716,urn:q:715,urn:q:714,urn:q:713,urn:q:712,urn:q:711,urn:q:710,urn:q:709,urn:q:708,urn:q:707,urn:q:706,urn:q:705,urn:q:704,urn:q:703,urn:q:702,urn:q:701,urn:q:700,urn:q:699,urn:q:698,urn:q:697,urn:q:696,urn:q:695,urn:q:694,urn:q:693,urn:q:692,urn:q:691,urn:q:690,urn:q:689,urn:q:688,urn:q:687,urn:q:686,urn:q:685,urn:q:684,urn:q:683,urn:q:682,urn:q:681,urn:q:680,urn:q:679,urn:q:678,urn:q:677,urn:q:676,urn:q:675,urn:q:674,urn:q:673,urn:q:672,urn:q:671,urn:q:670,urn:q:669,urn:q:668,urn:q:667,urn:q:666,urn:q:665,urn:q:664,urn:q:663,urn:q:662&pick=id,type,scope&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:q:hall","type":"Building","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_queries
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:q:661,urn:q:660,urn:q:659,urn:q:658,urn:q:657,urn:q:656,urn:q:655,urn:q:654,urn:q:653,urn:q:652,urn:q:651,urn:q:650,urn:q:649,urn:q:648,urn:q:647,urn:q:646,urn:q:645,urn:q:644,urn:q:643,urn:q:642,urn:q:641,urn:q:640,urn:q:639,urn:q:638,urn:q:637,urn:q:636,urn:q:635,urn:q:634,urn:q:633,urn:q:632,urn:q:631,urn:q:630,urn:q:629,urn:q:628,urn:q:627,urn:q:626,urn:q:625,urn:q:624,urn:q:623,urn:q:622,urn:q:621,urn:q:620,urn:q:619,urn:q:618,urn:q:617,urn:q:616,urn:q:615,urn:q:614,urn:q:613,urn:q:612,urn:q:611,urn:q:610,urn:q:609,urn:q:608,urn:q:607,urn:q:606,urn:q:605,urn:q:604,urn:q:603,urn:q:602,urn:q:601,urn:q:600,urn:q:599,urn:q:598,urn:q:597,urn:q:596,urn:q:595,urn:q:594,urn:q:593,urn:q:592,urn:q:591,urn:q:590,urn:q:589,urn:q:588,urn:q:587,urn:q:586,urn:q:585,urn:q:584,urn:q:583,urn:q:582,urn:q:581,urn:q:580,urn:q:579,urn:q:578,urn:q:577,urn:q:576,urn:q:575,urn:q:574,urn:q:573,urn:q:572,urn:q:571,urn:q:570,urn:q:569,urn:q:568,urn:q:567,urn:q:566,urn:q:565,urn:q:564,urn:q:563,urn:q:562,urn:q:561,urn:q:560,urn:q:559,urn:q:558,urn:q:557,urn:q:556,urn:q:555,urn:q:554,urn:q:553,urn:q:552,urn:q:551,urn:q:550,urn:q:549,urn:q:548,urn:q:547,urn:q:546,urn:q:545,urn:q:544,urn:q:543,urn:q:542,urn:q:541,urn:q:540,urn:q:539,urn:q:538,urn:q:537,urn:q:536,urn:q:535,urn:q:534,urn:q:533,urn:q:532,urn:q:531,urn:q:530,urn:q:529,urn:q:528,urn:q:527,urn:q:526,urn:q:525,urn:q:524,urn:q:523,urn:q:522,urn:q:521,urn:q:520,urn:q:519,urn:q:518,urn:q:517,urn:q:516,urn:q:515,urn:q:514,urn:q:513,urn:q:512,urn:q:511,urn:q:510,urn:q:509,urn:q:508,urn:q:507,urn:q:506,urn:q:505,urn:q:504,urn:q:503,urn:q:502,urn:q:501,urn:q:500,urn:q:499,urn:q:498,urn:q:497,urn:q:496,urn:q:495,urn:q:494,urn:q:493,urn:q:492,urn:q:491,urn:q:490,urn:q:489,urn:q:488,urn:q:487,urn:q:486,urn:q:485,urn:q:484,urn:q:483,urn:q:482,urn:q:481,urn:q:480,urn:q:479,urn:q:478,urn:q:477,urn:q:476,urn:q:475,urn:q:474,urn:q:473,urn:q:472,urn:q:471,urn:q:470,urn:q:469,urn:q:468,urn:q:467,urn:q:466,urn:q:465,urn:q:464,urn:q:463,urn:q:462,urn:q:461,urn:q:460,urn:q:459,urn:q:458,urn:q:457,urn:q:456,urn:q:455,urn:q:454,urn:q:453,urn:q:452,urn:q:451,urn:q:450,urn:q:449,urn:q:448,urn:q:447,urn:q:446,urn:q:445,urn:q:444,urn:q:443,urn:q:442,urn:q:441,urn:q:440,urn:q:439,urn:q:438,urn:q:437,urn:q:436,urn:q:435,urn:q:434,urn:q:433,urn:q:432,urn:q:431,urn:q:430,urn:q:429,urn:q:428,urn:q:427,urn:q:426,urn:q:425,urn:q:424,urn:q:423,urn:q:422,urn:q:421,urn:q:420,urn:q:419,urn:q:418,urn:q:417,urn:q:416,urn:q:415,urn:q:414,urn:q:413,urn:q:412,urn:q:411,urn:q:410,urn:q:409,urn:q:408,urn:q:407,urn:q:406,urn:q:405,urn:q:404,urn:q:403,urn:q:402,urn:q:401,urn:q:400,urn:q:399,urn:q:398,urn:q:397,urn:q:396,urn:q:395,urn:q:394,urn:q:393,urn:q:392,urn:q:391,urn:q:390,urn:q:389,urn:q:388,urn:q:387,urn:q:386,urn:q:385,urn:q:384,urn:q:383,urn:q:382,urn:q:381,urn:q:380,urn:q:379,urn:q:378,urn:q:377,urn:q:376,urn:q:375,urn:q:374,urn:q:373,urn:q:372,urn:q:371,urn:q:370,urn:q:369,urn:q:368,urn:q:367,urn:q:366,urn:q:365,urn:q:364,urn:q:363,urn:q:362,urn:q:361,urn:q:360,urn:q:359,urn:q:358,urn:q:357,urn:q:356,urn:q:355,urn:q:354,urn:q:353,urn:q:352,urn:q:351,urn:q:350,urn:q:349,urn:q:348,urn:q:347,urn:q:346,urn:q:345,urn:q:344,urn:q:343,urn:q:342,urn:q:341,urn:q:340,urn:q:339,urn:q:338,urn:q:337,urn:q:336,urn:q:335,urn:q:334,urn:q:333,urn:q:332,urn:q:331,urn:q:330,urn:q:329,urn:q:328,urn:q:327,urn:q:326,urn:q:325,urn:q:324&pick=id,type,scope&limit=1000&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_queries
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:q:323,urn:q:322,urn:q:321,urn:q:320,urn:q:319,urn:q:318,urn:q:317,urn:q:316,urn:q:315,urn:q:314,urn:q:313,urn:q:312,urn:q:311,urn:q:310,urn:q:309,urn:q:308,urn:q:307,urn:q:306,urn:q:305,urn:q:304,urn:q:303,urn:q:302,urn:q:301,urn:q:300,urn:q:299,urn:q:298,urn:q:297,urn:q:296,urn:q:295,urn:q:294,urn:q:293,urn:q:292,urn:q:291,urn:q:290,urn:q:289,urn:q:288,urn:q:287,urn:q:286,urn:q:285,urn:q:284,urn:q:283,urn:q:282,urn:q:281,urn:q:280,urn:q:279,urn:q:278,urn:q:277,urn:q:276,urn:q:275,urn:q:274,urn:q:273,urn:q:272,urn:q:271,urn:q:270,urn:q:269,urn:q:268,urn:q:267,urn:q:266,urn:q:265,urn:q:264,urn:q:263,urn:q:262,urn:q:261,urn:q:260,urn:q:259,urn:q:258,urn:q:257,urn:q:256,urn:q:255,urn:q:254,urn:q:253,urn:q:252,urn:q:251,urn:q:250,urn:q:249,urn:q:248,urn:q:247,urn:q:246,urn:q:245,urn:q:244,urn:q:243,urn:q:242,urn:q:241,urn:q:240,urn:q:239,urn:q:238,urn:q:237,urn:q:236,urn:q:235,urn:q:234,urn:q:233,urn:q:232,urn:q:231,urn:q:230,urn:q:229,urn:q:228,urn:q:227,urn:q:226,urn:q:225,urn:q:224,urn:q:223,urn:q:222,urn:q:221,urn:q:220,urn:q:219,urn:q:218,urn:q:217,urn:q:216,urn:q:215,urn:q:214,urn:q:213,urn:q:212,urn:q:211,urn:q:210,urn:q:209,urn:q:208,urn:q:207,urn:q:206,urn:q:205,urn:q:204,urn:q:203,urn:q:202,urn:q:201,urn:q:200,urn:q:199,urn:q:198,urn:q:197,urn:q:196,urn:q:195,urn:q:194,urn:q:193,urn:q:192,urn:q:191,urn:q:190,urn:q:189,urn:q:188,urn:q:187,urn:q:186,urn:q:185,urn:q:184,urn:q:183,urn:q:182,urn:q:181,urn:q:180,urn:q:179,urn:q:178,urn:q:177,urn:q:176,urn:q:175,urn:q:174,urn:q:173,urn:q:172,urn:q:171,urn:q:170,urn:q:169,urn:q:168,urn:q:167,urn:q:166,urn:q:165,urn:q:164,urn:q:163,urn:q:162,urn:q:161,urn:q:160,urn:q:159,urn:q:158,urn:q:157,urn:q:156,urn:q:155,urn:q:154,urn:q:153,urn:q:152,urn:q:151,urn:q:150,urn:q:149,urn:q:148,urn:q:147,urn:q:146,urn:q:145,urn:q:144,urn:q:143,urn:q:142,urn:q:141,urn:q:140,urn:q:139,urn:q:138,urn:q:137,urn:q:136,urn:q:135,urn:q:134,urn:q:133,urn:q:132,urn:q:131,urn:q:130,urn:q:129,urn:q:128,urn:q:127,urn:q:126,urn:q:125,urn:q:124,urn:q:123,urn:q:122,urn:q:121,urn:q:120,urn:q:119,urn:q:118,urn:q:117,urn:q:116,urn:q:115,urn:q:114,urn:q:113,urn:q:112,urn:q:111,urn:q:110,urn:q:109,urn:q:108,urn:q:107,urn:q:106,urn:q:105,urn:q:104,urn:q:103,urn:q:102,urn:q:101,urn:q:100,urn:q:99,urn:q:98,urn:q:97,urn:q:96,urn:q:95,urn:q:94,urn:q:93,urn:q:92,urn:q:91,urn:q:90,urn:q:89,urn:q:88,urn:q:87,urn:q:86,urn:q:85,urn:q:84,urn:q:83,urn:q:82,urn:q:81,urn:q:80,urn:q:79,urn:q:78,urn:q:77,urn:q:76,urn:q:75,urn:q:74,urn:q:73,urn:q:72,urn:q:71,urn:q:70,urn:q:69,urn:q:68,urn:q:67,urn:q:66,urn:q:65,urn:q:64,urn:q:63,urn:q:62,urn:q:61,urn:q:60,urn:q:59,urn:q:58,urn:q:57,urn:q:56,urn:q:55,urn:q:54,urn:q:53,urn:q:52,urn:q:51,urn:q:50,urn:q:49,urn:q:48,urn:q:47,urn:q:46,urn:q:45,urn:q:44,urn:q:43,urn:q:42,urn:q:41,urn:q:40,urn:q:39,urn:q:38,urn:q:37,urn:q:36,urn:q:35,urn:q:34,urn:q:33,urn:q:32,urn:q:31,urn:q:30,urn:q:29,urn:q:28,urn:q:27,urn:q:26,urn:q:25,urn:q:24,urn:q:23,urn:q:22,urn:q:21,urn:q:20,urn:q:19,urn:q:18,urn:q:17,urn:q:16,urn:q:15,urn:q:14,urn:q:13,urn:q:12,urn:q:11,urn:q:10,urn:q:9,urn:q:8,urn:q:7,urn:q:6,urn:q:5,urn:q:4,urn:q:3,urn:q:2,urn:q:1,urn:q:annex&pick=id,type,scope&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:q:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:3","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:annex","type":"Building","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_queries
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
