# Rules in a Make project. pkg-config knows where drl2c and its runtime are.

BUILD ?= build
CFLAGS ?= -O2
DRL2C ?= $(shell pkg-config --variable=drl2c drl2c)
DRL2C_CFLAGS := $(shell pkg-config --cflags drl2c)
DRL2C_LIBS := $(shell pkg-config --libs drl2c)
ifeq ($(DRL2C_LIBS),)
$(error install drl2c, or add its lib/pkgconfig folder to PKG_CONFIG_PATH)
endif

$(BUILD)/boiler: $(BUILD)/main.o $(BUILD)/alarm.o
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(DRL2C_LIBS) -o $@

$(BUILD)/main.o: main.c $(BUILD)/alarm.h
	$(CC) $(CPPFLAGS) $(CFLAGS) $(DRL2C_CFLAGS) -I$(BUILD) -c $< -o $@

$(BUILD)/alarm.o: $(BUILD)/alarm.c
	$(CC) $(CPPFLAGS) $(CFLAGS) $(DRL2C_CFLAGS) -c $< -o $@

# "&:" says that one run makes both files. The depfile adds the Java files that the rules reach.
$(BUILD)/alarm.h $(BUILD)/alarm.c &: alarm.drl $(DRL2C)
	$(DRL2C) compile alarm.drl -I model -o $(BUILD) --depfile
-include $(BUILD)/alarm.d

.PHONY: clean
clean:
	rm -f $(BUILD)/boiler $(BUILD)/main.o $(BUILD)/alarm.*
