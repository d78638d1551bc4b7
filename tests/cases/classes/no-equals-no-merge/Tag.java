package shop;

public class Tag {}
