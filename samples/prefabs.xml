<?xml version="1.0" encoding="UTF-8"?>
<prefabs>
  <decoration type="model" name="chapel" position="-30,40,6" rotation="0" y_is_groundlevel="true" />
  <decoration type="model" name="corner_store" position="-12,40,6" rotation="0" y_is_groundlevel="true" />
  <decoration type="model" name="water_tower" position="14,40,6" rotation="1" y_is_groundlevel="true" />
  <decoration type="model" name="farmhouse" position="-26,40,-20" rotation="2" y_is_groundlevel="true" />
  <decoration type="model" name="farmhouse" position="0,40,-24" rotation="3" y_is_groundlevel="true" />
</prefabs>
