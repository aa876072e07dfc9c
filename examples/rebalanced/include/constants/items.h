#define NUM_TMS (ITEM_HM01 - ITEM_TM01)
#define NUM_HMS 1
