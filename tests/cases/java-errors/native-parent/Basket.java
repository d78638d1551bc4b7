package shop;

public class Basket extends java.util.ArrayList<String> {}
